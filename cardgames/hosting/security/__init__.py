"""Middleware for cookies, security headers, origins, proxies and NUL bytes."""
