<script setup lang="ts">
import { ref } from 'vue';
import { liveQuery } from '@/app/live-query';
import { formats, say, t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import EmptyState from '@/ui/EmptyState.vue';

const { tournamentId } = defineProps<{ tournamentId?: number }>();

const PAGE = 100;
const limit = ref(PAGE);
const { data: entries } = liveQuery('history.log', () => ({ tournamentId, limit: limit.value }));
</script>

<template>
  <EmptyState v-if="entries?.length === 0" :title="t('history.empty')" />
  <div v-else-if="entries" class="paper stack">
    <table class="ledger">
      <thead>
        <tr>
          <th class="narrow">{{ t('history.when') }}</th>
          <th>{{ t('history.what') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ id, at, action, what } in entries" :key="id">
          <td class="narrow muted">{{ formats().dateTime(at) }}</td>
          <td v-if="action === 'done'">{{ say(what) }}</td>
          <td v-else>
            {{
              t(action === 'undone' ? 'history.undoDone' : 'history.redoDone', { what: say(what) })
            }}
          </td>
        </tr>
      </tbody>
    </table>
    <div v-if="entries.length === limit">
      <AppButton @click="limit += PAGE">{{ t('app.showMore') }}</AppButton>
    </div>
  </div>
</template>
