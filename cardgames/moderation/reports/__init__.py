"""Creating reports, collecting their evidence, and deciding them."""
