"""Writers of the files in assets/."""
