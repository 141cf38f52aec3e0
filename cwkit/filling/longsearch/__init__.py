"""Searches a whole tree part by part: on threads or a cluster, and resumably."""
