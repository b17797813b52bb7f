<!-- Finds a person by typing, or adds a newcomer on the spot. It empties after each pick. -->
<script setup lang="ts">
import { UserPlus } from '@lucide/vue';
import { computed, ref, useId, useTemplateRef, watch } from 'vue';
import type { Person } from '#club/members/people';
import { matchesSearch, nameKey, tidyName } from '#engine/text';
import { send } from '@/app/send';
import { dotted, t } from '@/app/words';
import FormField, { type FieldProps } from '@/ui/FormField.vue';
import { fullName, usePeople } from './store';

const { exclude = [], existingOnly } = defineProps<
  FieldProps & { exclude?: readonly number[]; existingOnly?: boolean; placeholder?: string }
>();
const emit = defineEmits<{ pick: [person: Person] }>();

interface Suggestion {
  readonly text: string;
  readonly isNew?: boolean;
  choose(): unknown;
}

const MAX_SUGGESTIONS = 50;

const people = usePeople();
const input = useTemplateRef('input');
const listId = useId();
const typed = ref('');
const isOpen = ref(false);
const active = ref(0);

const suggestions = computed((): Suggestion[] => {
  const name = tidyName(typed.value);
  const isExact = (person: Person): number => Number(nameKey(person.name) === nameKey(name));
  const found = people.all
    .filter((person) => !exclude.includes(person.id) && matchesSearch(fullName(person), name))
    .filter((person) => name !== '' || person.status === 'member')
    .toSorted((a, b) => isExact(b) - isExact(a))
    .slice(0, MAX_SUGGESTIONS)
    .map((person) => ({ text: described(person), choose: () => emit('pick', person) }));
  if (existingOnly || name === '') return found;

  const newcomers = (['member', 'guest'] as const).map((status) => ({
    text: t(`members.picker.add.${status}`, { name }),
    isNew: true,
    choose: () => add(name, status),
  }));
  return [...found, ...newcomers];
});

const isShown = computed(() => isOpen.value && suggestions.value.length > 0);

function described(person: Person): string {
  const { status } = person;
  const isMarked = status === 'guest' || status === 'retired';
  return dotted([fullName(person), isMarked && t(`members.status.${status}`)]);
}

async function add(name: string, status: 'member' | 'guest'): Promise<void> {
  const added = await send('members.add', { name, status });
  const person = added.ok && people.byId.get(added.value);
  if (person) emit('pick', person);
}

function choose(suggestion: Suggestion | undefined): void {
  typed.value = '';
  isOpen.value = false;
  suggestion?.choose();
}

function move(by: number): void {
  const count = suggestions.value.length;
  active.value = isShown.value ? (active.value + by + count) % count : 0;
  isOpen.value = true;
  document.getElementById(`${listId}-${active.value}`)?.scrollIntoView({ block: 'nearest' });
}

function onEscape(event: KeyboardEvent): void {
  if (isShown.value) event.stopPropagation();
  isOpen.value = false;
}

watch(typed, () => (active.value = 0));
defineExpose({ focus: () => input.value?.focus() });
</script>

<template>
  <FormField v-slot="{ control }" :label :name :hint :hide-label>
    <div class="picker">
      <input
        ref="input"
        v-model="typed"
        v-bind="control"
        class="input"
        role="combobox"
        autocomplete="off"
        :placeholder="placeholder ?? t('members.picker.placeholder')"
        :aria-expanded="isShown"
        :aria-controls="listId"
        :aria-activedescendant="isShown ? `${listId}-${active}` : undefined"
        @input="isOpen = true"
        @click="isOpen = true"
        @blur="isOpen = false"
        @keydown.down.prevent="move(1)"
        @keydown.up.prevent="move(-1)"
        @keydown.enter.prevent="isShown && choose(suggestions[active])"
        @keydown.escape="onEscape"
      />
      <ul
        v-show="isShown"
        :id="listId"
        class="popup"
        role="listbox"
        :aria-label="label"
        tabindex="-1"
        @mousedown.prevent
      >
        <li
          v-for="(suggestion, index) in isShown ? suggestions : []"
          :id="`${listId}-${index}`"
          :key="index"
          class="popup-item"
          role="option"
          :aria-selected="index === active"
          :data-highlighted="index === active ? '' : undefined"
          @mousemove="active = index"
          @click="choose(suggestion)"
        >
          <UserPlus v-if="suggestion.isNew" aria-hidden="true" />
          {{ suggestion.text }}
        </li>
      </ul>
    </div>
  </FormField>
</template>

<style scoped>
.picker {
  position: relative;
}

.popup {
  position: absolute;
  inset: calc(100% + var(--space-1)) 0 auto;
  min-width: 16rem;
  max-height: 17rem;
}
</style>
