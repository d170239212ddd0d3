"""What templates/web/ is given. Whatever a solo player must not see is left out here, and never sent."""
