"""HTTP: the socket, who gets in, the routes, and answers that arrive in parts."""
