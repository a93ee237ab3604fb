import { useMutation } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import { useRef } from 'react';
import { v4 as uuid } from 'uuid';
import { api, type Inputs, messageOf } from '@/app/_kit/api/client';

type ChallengeInput = Omit<Inputs['challenge']['create'], 'requestId'>;

interface Sending {
  send(proposal: ChallengeInput): void;
  /** From the tap until the challenge's page has loaded. */
  busy: boolean;
  error: string | undefined;
}

/** Sends a challenge, and goes to its page. The same one sent again, as after a lost answer, makes no second link. */
export function useSendChallenge(): Sending {
  const router = useRouter();
  const requestIds = useRef(new Map<string, string>());
  const { mutate, isPending, isSuccess, error } = useMutation({
    mutationFn(proposal: ChallengeInput) {
      const key = JSON.stringify(proposal);
      const requestId = requestIds.current.get(key) ?? uuid();
      requestIds.current.set(key, requestId);
      return api.challenge.create.mutate({ ...proposal, requestId });
    },
    onSuccess: ({ id }) => router.push(`/challenge/${id}`),
  });
  return { send: mutate, busy: isPending || isSuccess, error: error ? messageOf(error) : undefined };
}
