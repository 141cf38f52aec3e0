"""The built-in plugins, by role. This folder is installed as the package `cwkit_plugins`."""
