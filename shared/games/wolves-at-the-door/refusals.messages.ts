// None of its own: a refusal that said why a choice is not on offer would name the chooser's role.
export default {};
