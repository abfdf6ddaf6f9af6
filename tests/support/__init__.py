"""What the tests share: a small shop, a way to converse, and an interpreter that follows a script."""
