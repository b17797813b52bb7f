<script setup lang="ts">
import { useAppStore } from '@/app/store';
import { hasWords, t } from '@/app/words';
import AppPage from '@/ui/AppPage.vue';
import { IS_MAC, SHORTCUTS } from './shortcuts';

const app = useAppStore();

/** As it is printed on the keyboard. */
function capOf(key: string): string {
  if (key === 'Mod') return IS_MAC ? '⌘' : capOf('Control');
  if (key === 'Plus') return '+';
  const name = `help.keys.${key}`;
  return /^\w+$/.test(key) && hasWords(name) ? t(name) : key;
}
</script>

<template>
  <AppPage :title="t('help.shortcuts')" :back="app.club ? undefined : '/welcome'">
    <div class="groups">
      <section v-for="(shortcuts, place) in SHORTCUTS" :key="place" class="paper">
        <h2>{{ t(`help.places.${place}`) }}</h2>
        <table class="ledger">
          <tbody>
            <tr v-for="{ does, keys } in shortcuts" :key="does">
              <th scope="row">{{ t(does).replace('…', '') }}</th>
              <td>
                <div class="keys">
                  <kbd v-for="held in keys" :key="held">
                    {{ held.split('+').map(capOf).join(' + ') }}
                  </kbd>
                </div>
              </td>
            </tr>
          </tbody>
        </table>
      </section>
    </div>
  </AppPage>
</template>

<style scoped>
.groups {
  columns: 24rem;
  column-gap: var(--space-4);
}

section {
  margin-bottom: var(--space-4);
  break-inside: avoid;
}

th {
  padding-left: 0;
  font-weight: 400;
}

td {
  padding-right: 0;
}

.keys {
  display: flex;
  flex-wrap: wrap;
  justify-content: flex-end;
  gap: var(--space-1);
  font-weight: 600;
}
</style>
