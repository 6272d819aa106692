"""All that relies on the insides of Daphne or Twisted, which an upgrade of either may change.

`flow` is for the application, under any server. `server` is for `paizhuo serve`.
"""
