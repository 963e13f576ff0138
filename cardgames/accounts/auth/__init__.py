"""Authentication: the allauth adapter, who may sign up, passwords, reset links and sessions."""
