"""Reviews of finished matches: their queue, and what is stored of them."""
