# High Card's cards, numbered from 1, and its prizes. A hand has one card for each prize.
format: 1
highest: 28
prizes: [-4, -2, 1, 2, 3, 4, 6]
