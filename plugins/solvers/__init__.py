"""Ways to fill a grid."""
