### Hints, and the comparison of two plans.

hint-on-balance = No gain can be counted yet: the expert prefers the position that it leaves.
hint-in-return = In return:
