// -------------------------------------------------------
// Assignment 2, Question 2
// Written by: Student A, 1000001
// For COMP 248 Section AA - Summer 2019
// Date: May 28, 2019
// Purpose: reads an English sentence and displays its
//          translation into Ubbi dubbi.
// -------------------------------------------------------

import java.util.Scanner;

public class UbbiDubbi {

    public static void main(String[] args) {
        final String VOWELS = "aeiou";             // the letters that count as vowels
        Scanner keyboard = new Scanner(System.in); // reads what the user types
        String sentence;                           // the English sentence
        String translation = "";                   // the Ubbi dubbi sentence so far

        // Step 1: welcome the user and read the sentence
        System.out.println("==========================================");
        System.out.println("   Welcome to the Ubbi Dubbi Translator");
        System.out.println("==========================================");
        System.out.println("For example, hello becomes hubellubo.");
        System.out.println();
        System.out.println("Please enter a sentence in lower case:");
        sentence = keyboard.nextLine();

        // Step 2: cut the sentence into words and translate each one
        String[] words = sentence.split(" "); // the words of the sentence
        for (int wordIndex = 0; wordIndex < words.length; wordIndex++) {
            String word = words[wordIndex]; // the word being translated

            for (int position = 0; position < word.length(); position++) {
                char letter = word.charAt(position); // the current character

                if (word.length() <= 2) {
                    // short words get ub before every character
                    translation += "ub";
                } else if (VOWELS.indexOf(letter) >= 0) {
                    // true when the character before this one is also a vowel
                    boolean followsVowel = position > 0 && VOWELS.indexOf(word.charAt(position - 1)) >= 0;
                    // true when this is an e at the end of the word
                    boolean isFinalE = letter == 'e' && position == sentence.length() - 1;

                    if (!followsVowel && !isFinalE) {
                        translation += "ub";
                    }
                }
                translation += letter;
            }

            // put the space back, except after the last word
            if (wordIndex < words.length - 1) {
                translation += " ";
            }
        }

        // Step 3: display the result and the closing message
        System.out.println();
        System.out.println("Translated sentence:");
        System.out.println(translation);
        System.out.println();
        System.out.println("Thank you for using the Ubbi Dubbi Translator. Goodbye!");
        keyboard.close();
    }
}
