"""The Tour: Strong Star for one player, with a deck that grows from gig to gig."""
