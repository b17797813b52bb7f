import { useRouter, type RouteLocationRaw } from 'vue-router';

export interface Onward {
  /** Whether the user is still on the screen that asked. */
  isHere(): boolean;
  push(to: RouteLocationRaw): Promise<void>;
  replace(to: RouteLocationRaw): Promise<void>;
}

/** For going on after a command that may take long. Whoever has gone elsewhere meanwhile stays there. */
export function useOnward(): Onward {
  const router = useRouter();
  const screen = (): string => {
    const { matched, params } = router.currentRoute.value;
    return JSON.stringify([matched[0]?.path, params]);
  };
  const own = screen();
  const isHere = (): boolean => screen() === own;
  return {
    isHere,
    push: async (to) => void (isHere() && (await router.push(to))),
    replace: async (to) => void (isHere() && (await router.replace(to))),
  };
}
