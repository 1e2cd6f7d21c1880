"""What every feature is made of: a request, a command, its context, a reply and a refusal."""
