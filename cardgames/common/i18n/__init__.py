"""The site's languages: choosing one, translating quickly, and writing dates and stored texts."""
