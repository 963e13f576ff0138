"""Reports, sanctions, appeals, announcements, house rules and the staff's admin pages."""
