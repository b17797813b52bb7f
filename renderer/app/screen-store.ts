import { defineStore, getActivePinia, type SetupStoreDefinition } from 'pinia';
import { onScopeDispose } from 'vue';
import { useRoute } from 'vue-router';

type StoreOf<Setup> = ReturnType<SetupStoreDefinition<string, Setup>>;

/** A Pinia store that lives, with its queries, only while some component uses it. */
export function defineScreenStore<Setup>(id: string, setup: () => Setup): () => StoreOf<Setup> {
  const useStore = defineStore(id, setup);
  let users = 0;

  return () => {
    const store = useStore();
    users++;
    onScopeDispose(() => {
      if (--users > 0) return;
      store.$dispose();
      Reflect.deleteProperty(getActivePinia()?.state.value ?? {}, id);
    });
    return store;
  };
}

/** A number in the route. It never changes: other parameters make a new screen. */
export function routeId(name: string): number {
  return Number(useRoute().params[name]);
}
