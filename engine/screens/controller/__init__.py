"""Works any page by controller, from its sheet and its tree alone."""
