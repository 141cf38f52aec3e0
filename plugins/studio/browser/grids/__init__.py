"""Work that starts from a grid."""
