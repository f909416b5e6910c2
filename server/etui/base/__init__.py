"""What every part needs: errors, files, budgets and turns of phrase."""
