"""Between documents and files: opening, saving and downloading."""
