"""The Circuit, the profile, the daily deal and a match's score sheet."""
