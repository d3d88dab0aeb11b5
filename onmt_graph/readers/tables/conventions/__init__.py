"""What people and programs put in a table besides one header and plain values."""
