"""What a chat app shows of a link to the site: a title, a description and a picture."""
