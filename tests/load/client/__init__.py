"""What the web app does on the wire, at the least cost for each message."""
