"""The match's socket. It only makes things faster: all that it does can be done over HTTP."""
