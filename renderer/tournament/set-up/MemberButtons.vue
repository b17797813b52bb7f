<!-- The members, to enter by a click. Those entered stay, so no name moves from under the pointer. -->
<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import type { EntrantLine } from '#club/tournaments/views/entrants';
import { t } from '@/app/words';
import { fullName, usePeople } from '@/members/store';
import { isFirstClick } from '@/ui/clicks';
import LongList from '@/ui/LongList.vue';

const { entrants } = defineProps<{ entrants: readonly EntrantLine[] }>();
const emit = defineEmits<{ pick: [personId: number] }>();

/** In a low window, more members than this would push the rest of the page out of reach. */
const MOST_UNFOLDED = 60;

const people = usePeople();
const entered = computed(
  () => new Set(entrants.flatMap((entrant) => entrant.people.map(({ id }) => id))),
);

/** On a club's first night every member was typed here, and there is nobody to click. */
const hasRoster = ref(false);
watch(
  () => people.isLoaded,
  () => (hasRoster.value = people.members.length > 0),
  { immediate: true },
);
</script>

<template>
  <div
    v-if="hasRoster"
    class="roster scroll-box"
    :class="{ folds: people.members.length > MOST_UNFOLDED }"
    role="group"
    :aria-label="t('app.places.members')"
  >
    <LongList
      v-slot="{ item: person }"
      as="div"
      class="names"
      :items="people.members"
      :key-of="(person) => person.id"
      :height="40"
    >
      <button
        type="button"
        :disabled="entered.has(person.id)"
        @click="isFirstClick($event) && emit('pick', person.id)"
      >
        {{ fullName(person) }}
      </button>
    </LongList>
  </div>
</template>

<style scoped>
.names {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(8.25rem, 1fr));
  gap: var(--space-1);
}

.roster {
  /* As many as the window holds, with the latest entry still in sight below. */
  max-height: max(9.75rem, 100vh - 28rem);
  padding: 2px;
}

/* The room that the list of entries will need. */
.roster:has(+ .muted) {
  max-height: 18rem;
}

.roster button {
  min-height: 40px;
  padding: 0 var(--space-2);
  border: 1px solid var(--rule);
  border-radius: 20px;
  background: var(--paper-shaded);
  font-size: var(--text-sm);
  line-height: 1.1;
  overflow-wrap: anywhere;
  outline-offset: -1px;
}

.roster button:disabled {
  border-style: dashed;
  background: none;
  color: var(--ink-soft);
  text-decoration: line-through;
  cursor: default;
}

.roster button:enabled:hover {
  border-color: var(--rule-strong);
}
</style>
