"""What differs between free play and a match. The five scenes ask their mode, and never which it is."""
