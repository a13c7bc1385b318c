"""What holds for every form: it may be sent twice, or after its sign-in has ended."""
