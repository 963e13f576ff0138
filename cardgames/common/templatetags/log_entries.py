"""Gives the admin's history pages the filter `what_was_done`."""

from django import template

from cardgames.common.admin.log_entries import what_was_done

register = template.Library()
register.filter(what_was_done)
