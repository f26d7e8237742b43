"""The measurements behind `novatable bench`. Nothing here is used in play."""
