"""Lets an owner measure the agent on their own catalog."""
