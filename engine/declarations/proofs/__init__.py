"""What a proof is, how it is worked out on a scene, and how a user breaks it."""
