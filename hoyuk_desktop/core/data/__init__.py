"""Messages, and checked reading of JSON and YAML."""
