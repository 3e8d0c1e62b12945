// A roster holds a team's members by name, as an AVL tree of plain JSON. A change takes logarithmic
// time, and listing takes linear time.

export interface Member {
  name: string;
  id: number;
}
export type Roster = { member: Member; height: number; left: Roster; right: Roster } | null;

const collator = new Intl.Collator("en");

function compare(a: string, b: string): number {
  return collator.compare(a, b) || Number(a > b) - Number(a < b);
}

function heightOf(tree: Roster): number {
  return tree?.height ?? 0;
}

function node(left: Roster, member: Member, right: Roster): Roster {
  return { member, left, right, height: 1 + Math.max(heightOf(left), heightOf(right)) };
}

function balanced(left: Roster, member: Member, right: Roster): Roster {
  if (left && left.height > heightOf(right) + 1) {
    const inner = left.right;
    if (!inner || inner.height <= heightOf(left.left))
      return node(left.left, left.member, node(inner, member, right));
    const lower = node(left.left, left.member, inner.left);
    return node(lower, inner.member, node(inner.right, member, right));
  }
  if (right && right.height > heightOf(left) + 1) {
    const inner = right.left;
    if (!inner || inner.height <= heightOf(right.right))
      return node(node(left, member, inner), right.member, right.right);
    const upper = node(inner.right, right.member, right.right);
    return node(node(left, member, inner.left), inner.member, upper);
  }
  return node(left, member, right);
}

export function withMember(tree: Roster, member: Member): Roster {
  if (!tree) return node(null, member, null);
  const order = compare(member.name, tree.member.name);
  if (order === 0) throw new Error(`${member.name} is already in this team`);
  return order < 0
    ? balanced(withMember(tree.left, member), tree.member, tree.right)
    : balanced(tree.left, tree.member, withMember(tree.right, member));
}

export function withoutMember(tree: Roster, name: string): Roster {
  if (!tree) throw new Error(`${name} is not in this team`);
  const order = compare(name, tree.member.name);
  if (order < 0) return balanced(withoutMember(tree.left, name), tree.member, tree.right);
  if (order > 0) return balanced(tree.left, tree.member, withoutMember(tree.right, name));
  if (!tree.right) return tree.left;
  let successor = tree.right;
  while (successor.left) successor = successor.left;
  return balanced(tree.left, successor.member, withoutMember(tree.right, successor.member.name));
}

/** Lists the members in alphabetical order. */
export function membersOf(tree: Roster, list: Member[] = []): Member[] {
  if (!tree) return list;
  membersOf(tree.left, list).push(tree.member);
  return membersOf(tree.right, list);
}
