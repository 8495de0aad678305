"""Private: hearing and speaking. The audio libraries are imported late, and only here."""
