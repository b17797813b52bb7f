<!-- Finds a person by typing, or adds a newcomer on the spot. It empties after each pick. -->
<script setup lang="ts">
import { UserPlus } from '@lucide/vue';
import { computed, ref, useId, useTemplateRef, watch } from 'vue';
import type { Person } from '#club/members/people';
import { send } from '@/app/send';
import { dotted, formats, t } from '@/app/words';
import FormField, { type FieldProps } from '@/ui/FormField.vue';
import { findPeople, namesTyped } from './finding';
import { fullName, usePeople } from './store';

const {
  exclude = [],
  existingOnly,
  several,
} = defineProps<
  FieldProps & {
    exclude?: readonly number[];
    existingOnly?: boolean;
    /** It takes a whole pair on one line. */
    several?: boolean;
    placeholder?: string;
  }
>();
/** `place` is theirs among several on one line, from 0. */
const emit = defineEmits<{ pick: [person: Person, place: number | undefined] }>();

type Status = 'member' | 'guest';
type Choice = Person | Status;

const MAX_SUGGESTIONS = 50;
const NONE = -1;

const people = usePeople();
const input = useTemplateRef('input');
const listId = useId();
const typed = ref('');
const isOpen = ref(false);
const moved = ref<number>();
/** How many of the line's names have been picked already. */
let picked = 0;

const offered = computed(() => people.all.filter(({ id }) => !exclude.includes(id)));
// Until it is used, the picker need not have thousands of names put in order.
const names = computed(() => (typed.value === '' ? [] : namesTyped(typed.value, people.all)));
const first = computed(() => names.value[0] ?? '');
const isTooMany = computed(() => !several && names.value.length > 1);
const found = computed(() => findPeople(first.value, offered.value));

const choices = computed((): Choice[] => {
  if (isTooMany.value) return [];
  if (first.value === '') {
    return offered.value.filter(({ status }) => status === 'member').slice(0, MAX_SUGGESTIONS);
  }
  const newcomers: Status[] = existingOnly ? [] : ['member', 'guest'];
  return [...found.value.people.slice(0, MAX_SUGGESTIONS), ...newcomers];
});

const mustChoose = computed(
  () => first.value !== '' && found.value.people.length > 0 && !found.value.isClear,
);
const active = computed(() => moved.value ?? (mustChoose.value ? NONE : 0));
const isShown = computed(() => isOpen.value && choices.value.length > 0);
const remark = computed(() =>
  [
    mustChoose.value && t('members.picker.choose', { name: first.value }),
    names.value.length > 1 &&
      t('members.picker.then', { names: formats().list(names.value.slice(1)) }),
  ]
    .filter(Boolean)
    .join(' '),
);

function described(choice: Choice): string {
  if (typeof choice === 'string') return t(`members.picker.add.${choice}`, { name: first.value });
  const { status } = choice;
  const isMarked = status === 'guest' || status === 'retired';
  return dotted([fullName(choice), isMarked && t(`members.status.${status}`)]);
}

async function add(name: string, status: Status): Promise<Person | undefined> {
  const added = await send('members.add', { name, status, askIfAlike: true });
  return added.ok ? people.byId.get(added.value) : undefined;
}

/** Goes on along the line for as long as there is no doubt who is meant. */
async function choose(choice: Choice | undefined): Promise<void> {
  if (!choice) return;
  const line = [...names.value];
  const start = picked;
  const isSeveral = start + line.length > 1;
  const status = choice === 'guest' ? 'guest' : 'member';
  typed.value = '';
  isOpen.value = false;
  picked = 0;

  let next: Choice | undefined = choice;
  let place = start;
  while (next) {
    const person: Person | undefined =
      typeof next === 'string' ? await add(line[0] ?? '', next) : next;
    if (!person) break;
    emit('pick', person, isSeveral ? place++ : undefined);
    line.shift();
    next = line[0] === undefined ? undefined : beyondDoubt(line[0], status, person);
  }
  if (line.length === 0 || typed.value !== '') return;
  typed.value = line.join(' / ');
  picked = place;
  isOpen.value = true;
}

function beyondDoubt(name: string, status: Status, partner: Person): Choice | undefined {
  const { people: alike, sure } = findPeople(name, offered.value);
  if (alike.length === 0 && !existingOnly) return status;
  return sure?.id === partner.id ? undefined : sure;
}

function move(by: number): void {
  const count = choices.value.length;
  const from = active.value === NONE && by < 0 ? 0 : active.value;
  moved.value = isShown.value ? (from + by + count) % count : undefined;
  isOpen.value = true;
  document.getElementById(`${listId}-${active.value}`)?.scrollIntoView({ block: 'nearest' });
}

function onEscape(event: KeyboardEvent): void {
  if (isShown.value) event.stopPropagation();
  isOpen.value = false;
}

watch(typed, (text) => {
  moved.value = undefined;
  if (text === '') picked = 0;
});
defineExpose({ focus: () => input.value?.focus({ preventScroll: true }) });
</script>

<template>
  <FormField
    v-slot="{ control }"
    :label
    :name
    :hint
    :hide-label
    :fault="isTooMany ? t('members.picker.oneName') : undefined"
  >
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
        :aria-activedescendant="isShown && active !== NONE ? `${listId}-${active}` : undefined"
        @input="isOpen = true"
        @click="isOpen = true"
        @blur="isOpen = false"
        @keydown.down.prevent="move(1)"
        @keydown.up.prevent="move(-1)"
        @keydown.enter.prevent="isShown ? choose(choices[active]) : (isOpen = typed !== '')"
        @keydown.escape="onEscape"
      />
      <div v-show="isShown" class="popup" tabindex="-1" @mousedown.prevent>
        <p v-if="remark" class="remark" role="status">{{ remark }}</p>
        <ul :id="listId" role="listbox" :aria-label="label">
          <li
            v-for="(choice, index) in isShown ? choices : []"
            :id="`${listId}-${index}`"
            :key="index"
            class="popup-item"
            role="option"
            :aria-selected="index === active"
            :data-highlighted="index === active ? '' : undefined"
            @mousemove="moved = index"
            @click="choose(choice)"
          >
            <UserPlus v-if="typeof choice === 'string'" aria-hidden="true" />
            {{ described(choice) }}
          </li>
        </ul>
      </div>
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

.remark {
  padding: var(--space-2) var(--space-3);
  font-weight: 600;
}
</style>
