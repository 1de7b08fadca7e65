"""Pictures that are made of many."""
