"""An agent that uses a shop's website through Chromium. Playwright is imported only when a browser starts."""
