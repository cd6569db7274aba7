// Who may join a table. The host saves this whenever it changes.
import { newSecret } from './keys';
import { type Dismissal, LIMITS } from './packets';
import type { PhoneId } from './phones';

export interface Admission {
  /** Anyone who knows it may become a member. */
  invite: string;
  members: { id: PhoneId; label: string }[];
  /** Phones that have yet to hear that they were removed. The list is absent until the first removal. */
  removed?: PhoneId[];
}

/** More phones than a GM would remove in one evening. */
const MOST_REMOVED = 20;

export const isMember = ({ members }: Admission, phone: PhoneId): boolean => members.some(({ id }) => id === phone);

export function objectionTo(admission: Admission, phone: PhoneId, invite: string): Dismissal | undefined {
  if (isMember(admission, phone)) return undefined;
  if (invite !== admission.invite) return 'uninvited';
  return admission.members.length + 1 < LIMITS.phones ? undefined : 'full';
}

/** The phone has left, or has heard that it is no longer a member. */
export const without = (admission: Admission, phone: PhoneId): Admission => ({
  ...admission,
  members: admission.members.filter(({ id }) => id !== phone),
  ...(admission.removed && { removed: admission.removed.filter((id) => id !== phone) }),
});

export function withMember(admission: Admission, id: PhoneId, label: string): Admission {
  if (isMember(admission, id))
    return { ...admission, members: admission.members.map((member) => (member.id === id ? { id, label } : member)) };
  return { ...without(admission, id), members: [...admission.members, { id, label }] };
}

/** Also changes the invite, which that phone knows. */
export const withRemoved = (admission: Admission, phone: PhoneId): Admission => ({
  ...without(admission, phone),
  invite: newSecret(16),
  removed: [...(admission.removed ?? []), phone].slice(-MOST_REMOVED),
});

/** Whether any phone may still believe that it is a member. */
export const hasAnyoneToTell = ({ members, removed = [] }: Admission): boolean => members.length + removed.length > 0;
