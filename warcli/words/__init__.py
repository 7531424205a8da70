"""The English, for every front end. Each function turns facts into text."""
