"""Our DIMACS, loaded into the model counter ganak."""


def counter_of(lines):
    from pyganak import Counter

    counter = Counter()
    for line in lines:
        if line.startswith("c p show"):
            counter.set_sampling_set([int(word) for word in line.split()[3:-1]])
        elif line[0] not in "cp":
            counter.add_clause([int(word) for word in line.split()[:-1]])
    return counter
