"""Coins: how far a share of heads strays from its chance, for one coin and for the luckiest of many."""
