"""The match page's WebSocket. It only adds speed: all that it does can be done over HTTP."""
