"""`{% nudge_socket_path topic … %}` gives the URL of the socket that carries a page's nudges."""

from django import template

from cardgames.realtime import nudges

register = template.Library()
register.simple_tag(nudges.socket_path, name="nudge_socket_path")
