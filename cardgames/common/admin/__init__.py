"""Mixins and filters that the apps' `ModelAdmin` classes share."""
